# frozen_string_literal: true

# sig/creature_core and sig/lich are the public API, and may use only Ruby's core types.
# RBS skips folders that start with an underscore when it loads a gem, so users never see the rest.
target :lib do
  check "lib"
  signature "sig"
  ignore "lib/creature_core/tools/sandbox/*.rb" # they patch a Lich that is not loaded yet
  ignore "lib/creature_core/tools/verify/overrides.rb" # its lambdas become methods of Lich's classes
  library "cgi", "date", "did_you_mean", "digest", "fileutils", "json", "monitor", "optparse", "ripper", "socket",
          "timeout", "tmpdir", "zlib"

  diagnostics = Steep::Diagnostic::Ruby
  configure_code_diagnostics(diagnostics.default) do |severity|
    severity[diagnostics::MethodDefinitionInUndeclaredModule] = :error
    severity[diagnostics::UnknownInstanceVariable] = :error
    severity[diagnostics::UnexpectedError] = :error # otherwise a bad signature silently skips whole classes
    severity[diagnostics::UnannotatedEmptyCollection] = nil # it asks for a comment on every local [] and {}
  end
end
