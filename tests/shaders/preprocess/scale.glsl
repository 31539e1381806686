#pragma once
const int scale = 321;
