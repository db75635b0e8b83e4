name: Something went wrong
description: A wrong answer, a crash, or a gem that will not turn on.
labels: [bug]
body:
  - type: markdown
    attributes:
      value: Issues are public. Do not attach a whole log, since it holds private talk and your character's name.
  - type: textarea
    id: problem
    attributes:
      label: What happened, and what did you expect?
      description: Name the game, and any script that was running.
    validations:
      required: true
  - type: textarea
    id: report
    attributes:
      label: The report
      description: >-
        Type `;creature_core report` in the game, and paste what it prints. If Lich will not start, run
        `creature_core report "C:/path/to/Lich5"` in a terminal, with your own Lich folder.
      render: text
    validations:
      required: true
  - type: dropdown
    id: without
    attributes:
      label: Does it still happen after `;creature_core off`?
      options: ["I have not tried", "Yes", "No"]
  - type: textarea
    id: verify
    attributes:
      label: What verify says
      description: If you can, type `;creature_core verify` during a hunt. Remove any player's name from what it prints.
      render: text
