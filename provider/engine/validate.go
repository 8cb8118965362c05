package engine

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"terraform-provider-intersight/client"
	"terraform-provider-intersight/provider/tables"
)

var patterns memo[string, *regexp.Regexp]

// validate checks one scalar against the field's limits. It takes "" anywhere,
// and 0 in nested objects, since attribute syntax and generated configuration
// write those for "unset".
func (f *field) validate(value any, key string) (warnings []string, problems []error) {
	if value == nil || value == "" || value == f.Default && !f.Is(tables.ReadOnly) {
		return nil, nil
	}
	zero, nested := value == 0 || value == 0.0 || value == false, strings.Contains(key, ".")
	if f.Is(tables.ReadOnly) {
		if zero || nested || f.Is(tables.Array) {
			return nil, nil
		}
		return []string{key + " is read-only: Intersight sets it, and the configured value is ignored"}, nil
	}
	if zero && nested {
		return nil, nil
	}
	var err error
	switch value := value.(type) {
	case int:
		err = checkNumber(f.Limits, float64(value))
	case float64:
		err = checkNumber(f.Limits, value)
	case string:
		err = f.checkText(value)
	}
	switch {
	case err == nil:
		return nil, nil
	case f.Is(tables.Secret) || f.Kind == tables.JSON:
		return nil, []error{fmt.Errorf("%s %w", key, err)}
	}
	return nil, []error{fmt.Errorf("%s %w; got %#v", key, err, value)}
}

func checkNumber(limits *tables.Limits, n float64) error {
	if limits == nil {
		return nil
	}
	if err := checkEnum(limits, strconv.FormatFloat(n, 'f', -1, 64)); err != nil {
		return err
	}
	low, noLow := strconv.ParseFloat(limits.Min, 64)
	high, noHigh := strconv.ParseFloat(limits.Max, 64)
	switch {
	case (noLow != nil || n >= low) && (noHigh != nil || n <= high):
		return nil
	case noLow != nil:
		return fmt.Errorf("must be at most %s", limits.Max)
	case noHigh != nil:
		return fmt.Errorf("must be at least %s", limits.Min)
	}
	return fmt.Errorf("must be between %s and %s", limits.Min, limits.Max)
}

func checkEnum(limits *tables.Limits, value string) error {
	if len(limits.Enum) == 0 || slices.Contains(limits.Enum, value) {
		return nil
	}
	return fmt.Errorf(`must be one of "%s"`, strings.Join(limits.Enum, `", "`))
}

func (f *field) checkText(s string) error {
	switch limits := f.Limits; {
	case f.Kind == tables.JSON:
		_, err := checkJSON(s)
		return err
	case f.Kind == tables.Time:
		if _, ok := parseTime(s); !ok {
			return errors.New("must be a time such as 2026-01-31T12:00:00Z")
		}
	case limits == nil:
	case len(s) < limits.MinLength:
		return fmt.Errorf("must have at least %d characters", limits.MinLength)
	case limits.MaxLength > 0 && utf8.RuneCountInString(s) > limits.MaxLength:
		return fmt.Errorf("must have at most %d characters", limits.MaxLength)
	case limits.Pattern != "" && !patterns.get(limits.Pattern, func() *regexp.Regexp { return regexp.MustCompile(limits.Pattern) }).MatchString(s):
		return fmt.Errorf("must match the pattern %s", limits.Pattern)
	default:
		return checkEnum(limits, s)
	}
	return nil
}

func checkJSON(s string) (any, error) {
	value, err := client.ParseJSON([]byte(s))
	if err != nil {
		return nil, fmt.Errorf("must be valid JSON, as jsonencode writes it: %w", err)
	}
	return value, nil
}

func validateExtras(value any, key string) (warnings []string, problems []error) {
	if strings.TrimSpace(text(value)) == "" {
		return nil, nil
	}
	parsed, err := checkJSON(text(value))
	if err == nil && parsed != nil && object(parsed) == nil {
		err = errors.New("must be a JSON object")
	}
	if err != nil {
		return nil, []error{fmt.Errorf("%s %w", key, err)}
	}
	return nil, nil
}

func checkTimeouts(declared Values) error {
	for name, value := range declared {
		if given, known := value.(string); known {
			if limit, err := time.ParseDuration(given); err != nil || limit <= 0 {
				return fmt.Errorf(`timeouts.%s must be a duration such as "30m" or "2h"; got %q`, name, given)
			}
		}
	}
	return nil
}
