"""What crosses between processes: messages, frames, addresses and the replay file. No sockets."""
