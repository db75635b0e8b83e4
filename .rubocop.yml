AllCops:
  TargetRubyVersion: 3.1
  NewCops: enable
  SuggestExtensions: false
  Include: ["**/*.{rb,rake,gemspec,lic}", Gemfile, Rakefile, Steepfile, exe/*, bin/*]
  Exclude: [tmp/**/*, pkg/**/*, vendor/**/*]

Style/StringLiterals:
  EnforcedStyle: double_quotes

Style/StringLiteralsInInterpolation:
  EnforcedStyle: double_quotes

# Lich's names, and Lich's way of keeping state, are part of what the gem must match.
Style/GlobalVars:
  AllowedVariables: [$creature_debug, $CFLAGS, $LDFLAGS, $VPATH, $srcs]

Style/ClassVars:
  Exclude: [lib/creature_core/standalone/gemstone/creature_template.rb, lib/creature_core/lich/bestiary/lazy_templates.rb,
            spec/**/*]

Naming/PredicatePrefix:
  Exclude: [lib/creature_core/standalone/**/*, spec/**/*]

Naming/AccessorMethodName:
  Exclude: [lib/creature_core/standalone/**/*]

# Several commands report whether they did anything.
Naming/PredicateMethod:
  Enabled: false

# Lich reads a script's =begin block as its help, and evaluates scripts and templates rather than loading them.
Style/BlockComments:
  Exclude: ["**/*.lic"]

Style/FrozenStringLiteralComment:
  Exclude: ["**/*.lic", spec/fixtures/**/*]

Style/Documentation:
  Exclude: [spec/**/*]

Metrics/AbcSize:
  Max: 30

Metrics/MethodLength:
  Max: 16

Metrics/CyclomaticComplexity:
  Max: 11

Metrics/PerceivedComplexity:
  Max: 11

Metrics/ClassLength:
  Max: 125

# Tables of data.
Metrics/ModuleLength:
  Exclude: [lib/creature_core/lich/lich_api/revisions.rb, lib/creature_core/tools/verify/calls.rb]

Metrics/BlockLength:
  Exclude: [spec/**/*, rakelib/*]

Naming/VariableNumber:
  AllowedIdentifiers: [lich_5_20]

Style/SafeNavigationChainLength:
  Max: 3

Layout/LineLength:
  AutoCorrect: false
