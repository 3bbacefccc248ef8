packages: [app, "packages/*"]
verifyDepsBeforeRun: install
savePrefix: ""
engineStrict: true
