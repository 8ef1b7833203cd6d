immediate: {name: Immediate goal, experience: 1, description: "The work of one scene, such as getting past a gate."}
short-term: {name: Short-term goal, experience: 3, description: "The work of a session, such as finding who hired the thieves."}
long-term: {name: Long-term goal, experience: 6, description: "The work of several sessions, such as breaking their guild."}
epic: {name: Epic goal, experience: 10, free_stats: 1, description: "The work of a campaign, such as freeing the city."}
