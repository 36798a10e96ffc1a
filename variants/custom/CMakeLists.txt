sim_ship_plugin(custom)

file(GLOB catalogue CONFIGURE_DEPENDS catalogue/*.toml)
sim_ship_files(${SIM_DATADIR}/variants/catalogue ${catalogue})
