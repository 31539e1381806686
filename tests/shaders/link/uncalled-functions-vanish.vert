#version 450
float seed() { return 1.0; } // check: "seed("
void in_dead_branch() {}     // check: "in_dead_branch("
void uncalled() {}           // check-not: "uncalled("
float global = seed();
void main() { if (false) in_dead_branch(); }
