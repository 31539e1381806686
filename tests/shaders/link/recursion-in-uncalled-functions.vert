#version 450
void odd();
void even() { odd(); }
void odd() { even(); } // error: recursive-call
void main() {}
