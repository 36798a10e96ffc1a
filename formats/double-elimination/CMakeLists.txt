sim_ship_plugin(double-elimination)
