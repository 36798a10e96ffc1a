sim_add_part(config . COLD USES sim_event PRIVATE sim_headers)
sim_embed(sim_config translations.json)
sim_build_alone(toml.cpp)

file(GLOB examples CONFIGURE_DEPENDS examples/*.*)
sim_ship_files(${SIM_DATADIR}/examples ${examples})
