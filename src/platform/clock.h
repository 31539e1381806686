/* Measuring how long something takes. */
#ifndef GLSPV_PLATFORM_CLOCK_H
#define GLSPV_PLATFORM_CLOCK_H

/* Seconds since some moment in the past. Setting the date does not change it. */
double platform_seconds(void);

#endif
