sim_add_part(analyse analyse COLD USES sim_config sim_solver)
sim_add_part(teach teach COLD USES sim_solver)

# The rest need processes and files, which a browser does not have.
if(EMSCRIPTEN)
  return()
endif()
sim_add_part(check check COLD USES sim_config sim_host)
sim_add_part(install install COLD USES sim_config sim_host)
sim_add_part(record record COLD USES sim_config sim_host)
sim_add_part(solve solve COLD USES sim_config sim_host sim_solver)
