/* glslang's libSPIRV and others have handed all their functions to libglslang, but programs still
 * link with them. ISO C wants one declaration. */
typedef int NothingToExport;
