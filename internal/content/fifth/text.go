package fifth

func textSources(string) ([]source, error) { return nil, nil }
