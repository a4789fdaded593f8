### saving
