package client

import "sync"

// Collection gives the path of a class under /api/v1: "ntp/Policies" for "ntp.Policy".
func Collection(class string) (path string, ok bool) {
	path, ok = collections[class]
	return path, ok
}

// ClassAt is the inverse of [Collection].
func ClassAt(path string) (class string, ok bool) {
	class, ok = classes()[path]
	return class, ok
}

var classes = sync.OnceValue(func() map[string]string {
	classes := make(map[string]string, len(collections))
	for class, path := range collections {
		classes[path] = class
	}
	return classes
})
