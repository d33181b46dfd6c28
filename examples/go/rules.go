// Package rules stands for your engine: it has four of the rules, and waits for every upstream.
package rules

// Decide says what happens now to a task: "run", "wait", "skipped" or "upstream_failed".
func Decide(rule string, upstream []string) string {
	count := map[string]int{}
	for _, state := range upstream {
		count[state]++
	}
	failures := count["failed"] + count["upstream_failed"]
	switch {
	case len(upstream) == 0:
		return "run"
	case count["running"] > 0:
		return "wait"
	case failures > 0 && (rule == "all_success" || rule == "none_failed"):
		return "upstream_failed"
	case rule == "all_success" && count["skipped"] > 0, rule == "one_failed" && failures == 0:
		return "skipped"
	}
	return "run"
}
