from worldsim.cli import main

main()
