/* glslang's libSPIRV has handed all its functions to libglslang, but programs still link with it.
 * ISO C wants one declaration. */
typedef int NothingToExport;
