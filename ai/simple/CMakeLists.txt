sim_ship_plugin(simple)
