package rules

import (
	"encoding/json"
	"os"
	"slices"
	"testing"
)

var supported = []string{"all_success", "all_done", "one_failed", "none_failed"}

func TestTriggerRules(t *testing.T) {
	var spec struct {
		Version   int
		Decisions []struct {
			ID, Rule, Expect string
			Upstream, Tags   []string
			Needs            struct {
				States, Features []string
				DecidesEarly     bool `json:"decides_early"`
			}
		}
	}
	data, err := os.ReadFile("testdata/cases.json")
	if err == nil {
		err = json.Unmarshal(data, &spec)
	}
	if err != nil || spec.Version < 1 || spec.Version > 2 || len(spec.Decisions) == 0 {
		t.Fatalf("no cases of version 1 or 2: %v", err)
	}
	for _, c := range spec.Decisions {
		t.Run(c.ID, func(t *testing.T) {
			if !slices.Contains(supported, c.Rule) || slices.Contains(c.Needs.States, "removed") ||
				len(c.Needs.Features) > 0 || c.Needs.DecidesEarly || slices.Contains(c.Tags, "airflow_quirk") {
				t.Skip("unsupported")
			}
			if got := Decide(c.Rule, c.Upstream); got != c.Expect {
				t.Errorf("%s after %v: got %s, want %s", c.Rule, c.Upstream, got, c.Expect)
			}
		})
	}
}
