sim_ship_plugin(maker-breaker)
