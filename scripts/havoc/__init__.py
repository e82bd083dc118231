"""The whole server and its clients under faults that a seed draws, and the promises that must hold."""
