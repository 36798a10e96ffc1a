sim_add_part(survey . COLD USES sim_config sim_search)
