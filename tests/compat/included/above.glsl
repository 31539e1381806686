const int above = 2;
