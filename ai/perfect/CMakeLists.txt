sim_ship_plugin(perfect sim_search)
