stackwright: 1
name: my-stack
