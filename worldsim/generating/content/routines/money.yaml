routines:
  salary:
    every: month 25
    during: 06:00-08:00
    where: anywhere
    timeline:
      - do: bank.deposit
        with:
          account: current
          amount: $me.salary
          payer: "{{me.company}}"
