package release_test

import (
	"crypto/sha256"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"terraform-provider-intersight/internal/release"
)

const terraformFolder = "registry.terraform.io/ciscodevnet/intersight"

func TestDist(t *testing.T) {
	u, dist := newUser(t), t.TempDir()
	u.make(t, checkout, "dist", "DIST="+dist, "PLATFORMS="+release.Host.String())

	version := release.DefaultVersion.String()
	stem := release.Name + "_" + version + "_"
	var want string
	for _, name := range []string{stem + release.Host.String() + ".zip", stem + "manifest.json"} {
		want += fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte(read(t, dist, terraformFolder, name))), name)
	}
	if diff := cmp.Diff(want, read(t, dist, terraformFolder, stem+"SHA256SUMS")); diff != "" {
		t.Errorf("checksums (-want +got):\n%s", diff)
	}

	u.withEachCLI(t, "a filesystem mirror", func(t *testing.T, p *project) {
		must(t, p.UseMirror(dist))
		p.upgradesTo(version)
		p.plansNothing()
	})

	server := httptest.NewTLSServer(http.FileServer(http.Dir(dist)))
	defer server.Close()
	u.withEachCLI(t, "a network mirror", func(t *testing.T, p *project) {
		if release.Host.OS != "linux" {
			t.Skip("SSL_CERT_FILE has no effect here")
		}
		must(t, p.Save("mirror.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}))))
		p.Env["SSL_CERT_FILE"] = filepath.Join(p.Dir, "mirror.pem")
		must(t, p.Configure(fmt.Sprintf("provider_installation {\n  network_mirror {\n    url = %q\n  }\n}\n", server.URL+"/")))
		p.upgradesTo(version)
	})
}
