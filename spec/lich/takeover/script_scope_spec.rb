# frozen_string_literal: true

require_relative "../../differential/differential"

RSpec.describe "a Lich whose ScriptScope has hooked every object", :slow do
  include OnLich

  # The rat is stunned and hostile, and `next_tag` ends both.
  def in_scope(code)
    on_lich(<<~RUBY)
      require "creature_core"
      RAT = DR.sync(1, "stunned" => "1", "hostile" => "1")
      Subject.start_script_scope
      def next_tag = DR.sync(1, "prone" => "1", "dead" => "1")
      def state = [RAT.statuses, RAT.crtr_flag?(:hostile), RAT.crtr_flag?(:dead)]
      def when_asked(&hook) = ScriptScope.define_singleton_method(:helper?) { _1 == :clear_stun_estimate && hook.call }
      #{code}
    RUBY
  end

  let(:before_tag) { [["stunned"], true, false] }
  let(:after_tag) { [["prone"], false, true] }

  it "shows no half of a tag that ends a stun, and asks the hook once, as Lich does" do
    expect(in_scope("seen = []; when_asked { (seen << state) && false }; next_tag; [seen, state, not_native]"))
      .to eq [[before_tag], after_tag, []]
  end

  %w[kill raise(IOError)].each do |interrupt|
    it "leaves no half of one to a thread that gets #{interrupt} in the hook" do
      expect(in_scope(<<~RUBY)).to eq before_tag
        when_asked { sleep }
        thread = wait_until_asleep(Thread.new { next_tag rescue nil })
        thread.#{interrupt}
        thread.join && state
      RUBY
    end
  end

  it "applies the tag to the creature as another thread left it during the hook" do
    expect(in_scope("when_asked { RAT.add_status(:webbed) }; next_tag; state")).to eq after_tag
  end

  it "applies it by the tables as another thread left them during the hook", if: RUBY_VERSION >= "3.2" do
    expect(in_scope(<<~RUBY)).to eq after_tag
      reversed = BASE::CRTR_STATUS_FLAGS.to_a.reverse.to_h.freeze
      when_asked { Subject.quietly { BASE.const_set(:CRTR_STATUS_FLAGS, reversed) } && false }
      next_tag && state
    RUBY
  end

  it "finishes a tag that an error in debug output cuts short" do
    expect(in_scope(<<~RUBY)).to eq after_tag
      $creature_debug = true
      def respond(_line) = raise(IOError)
      next_tag rescue state
    RUBY
  end

  it "calls a script's own clear_stun_estimate in the middle of the tag, however late that was defined" do
    expect(in_scope(<<~RUBY)).to eq [[[[], true, false]], after_tag]
      next_tag && DR.sync(1, "stunned" => "1", "hostile" => "1")
      seen = []
      ScriptScope::HELPERS[:clear_stun_estimate] = -> { seen << state }
      next_tag && [seen, state]
    RUBY
  end

  it "gets Lich's answers to random calls" do
    difference = in_folder(StandInLich.files) do |lich|
      Differential.first_difference(%w[takeover], 2, 5000, "LICH_DIR" => lich, "SCRIPT_SCOPE" => "1")
    end
    expect(difference).to be_nil
  end
end
