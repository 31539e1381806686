#version 450
#pragma glspv // warning: diagnostic-pragma-ignored
#pragma glspv diagnostic pop // warning: diagnostic-pragma-ignored
#pragma glspv diagnostic ignored shadow // warning: diagnostic-pragma-ignored
#pragma glspv diagnostic off "shadow" // warning: diagnostic-pragma-ignored
#pragma glspv diagnostic ignored "shadows" // warning: diagnostic-pragma-ignored
#pragma glspv diagnostic ignored "undeclared-name" // warning: diagnostic-pragma-ignored
void main() {}
