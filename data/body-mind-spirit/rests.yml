sleep: {name: Eight hours, hours: 8, rating: 2, description: A night's sleep or its equal.}
day: {name: A full day, hours: 24, rating: 3, description: A day and a night of doing nothing.}
week: {name: A safe week, hours: 168, rating: 4, description: Seven days of rest somewhere out of danger.}
