from halls_client.cli import main

main(prog_name="halls")
