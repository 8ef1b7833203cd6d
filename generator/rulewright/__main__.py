"""`python -m rulewright`."""

from rulewright.cli import main

raise SystemExit(main())
