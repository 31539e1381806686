struct Near {
    int a; };










struct Far { int far; };
