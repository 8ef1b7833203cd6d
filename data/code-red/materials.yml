- name: Dry wood
- name: Sandstone
- name: Great slate
  aliases: [great stale]
- name: Iron vine
- name: Gold rust
- name: Rose diamond
