# `cpack -G DEB -P sim-mpi` makes the package of that program.
if(CPACK_PACKAGE_NAME STREQUAL sim-mpi)
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "solver for edge-colouring games, on a cluster")
  set(CPACK_PACKAGE_DESCRIPTION "Runs the solver of Sim on the ranks of an MPI job.")
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "sim (= ${CPACK_PACKAGE_VERSION}), openmpi-bin")
  unset(CPACK_DEBIAN_PACKAGE_SUGGESTS)
endif()
