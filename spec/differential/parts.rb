# frozen_string_literal: true

# The parts of `creature_core verify` that the other comparisons are built from.
require_relative "../support/subject"
%w[comparison side].each { |name| require "#{Subject::LIB}/creature_core/tools/verify/#{name}" }

Corrections = CreatureCore::Verify::Corrections
Describe = CreatureCore::Verify::Describe
