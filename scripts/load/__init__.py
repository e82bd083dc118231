"""Load for a real server process: recorded play, a world to play it in, and clients that send it on time.

It needs Linux, for `/proc`, for pinning a process to a core, and for loopback's many addresses.
"""
