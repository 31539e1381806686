#version 450 core
int second = 2;
