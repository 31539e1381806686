const int beside = 1;
