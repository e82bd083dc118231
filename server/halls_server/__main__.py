from halls_server.cli import main

main(prog_name="halls-server")
