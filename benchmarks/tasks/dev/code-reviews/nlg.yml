# Model-written, as a bot's author would write them.
examples:
- act: pr_status(pr="Fix login redirect"; author="Dana")
  text: Fix login redirect was opened by Dana.
- act: pr_status(pr="Bump lockfile"; approvals=2; ci="ci_green")
  text: Bump lockfile has 2 approvals and the build is passing.
- act: pr_status(pr="Add rate limiter"; ci="ci_red"; conflicts=true)
  text: Heads up, Add rate limiter has merge conflicts and the build is failing.
- act: pr_status(pr="Drop legacy API"; files=31; author="Marek")
  text: Drop legacy API, opened by Marek, touches 31 files.
- act: pr_status(pr="Tweak footer"; files=1; approvals=1; conflicts=false)
  text: Tweak footer touches 1 file. It has 1 approval and no merge conflicts.
- act: pr_status(pr="Cache avatars"; threads=4; ci="ci_pending")
  text: Cache avatars has 4 unresolved threads. The build is still running.
- act: pr_status(pr="Retry webhooks"; approvals=3; threads=1)
  text: Retry webhooks has 3 approvals but 1 unresolved thread.
- act: pr_status(pr="Split billing module"; author="Ines"; files=12; threads=6; conflicts=true; ci="ci_red")
  text: Split billing module was opened by Ines and touches 12 files. It has 6 unresolved threads and merge conflicts, and the build is failing.
- act: pr_status(pr="Update icons"; conflicts=false; ci="ci_green")
  text: Update icons doesn't have merge conflicts, and the build is passing.
- act: pr_status(pr="Index orders table"; author="Sam"; approvals=1; ci="ci_pending")
  text: Index orders table was opened by Sam and has 1 approval. The build is still running.
- act: review_requested(reviewer="Lena"; pr="Cache avatars")
  text: Done, I've asked Lena to review Cache avatars.
- act: review_requested(reviewer="Omar"; due="Friday")
  text: Done, I've asked Omar for a review by Friday.
- act: review_requested(reviewer="Yuki"; pr="Retry webhooks"; due="tomorrow")
  text: Done, I've asked Yuki to review Retry webhooks by tomorrow.
- act: review_requested(reviewer="Noor"; pr="Update icons"; repo="design-kit")
  text: Done, I've asked Noor to review Update icons in design-kit.
- act: queue(waiting=5; repo="web-app")
  text: You've got 5 pull requests waiting in web-app.
- act: queue(waiting=1; author="Dana")
  text: You've got 1 pull request from Dana waiting.
- act: queue(waiting=3; author="Marek"; repo="infra"; due="Monday")
  text: You've got 3 pull requests from Marek waiting in infra, due by Monday.
- act: queue(waiting=2; due="noon")
  text: You've got 2 pull requests waiting, due by noon.
- act: request(pr)
  text: Which PR?
- act: request(reviewer)
  text: Who should review it?
- act: request(repo)
  text: Which repo are we talking about?
