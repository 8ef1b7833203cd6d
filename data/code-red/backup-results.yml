- name: Nobody comes
  roll: 1
  description: The call goes unheard.
- name: On the way
  roll: 2-5
  delay: 1d6
  description: Each character who answers rolls {{ delay }}, and arrives after that many rounds.
- name: Here at once
  roll: 6
  description: All who answer walk in right now.
