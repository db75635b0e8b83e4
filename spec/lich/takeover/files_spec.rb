# frozen_string_literal: true

RSpec.describe "the gem's own files, while Lich runs", :slow do
  include OnLich

  let(:fight) do
    <<~RUBY
      heard = Queue.new
      Lich::Common::Events.on("creature.died") { |_, event| heard << event.creature.id }
      kobold = GS.register("kobold", 1)
      answers = [kobold.max_hp, Lich::Gemstone::CreatureTemplate.all.size, kobold.add_damage(40) && heard.pop]
    RUBY
  end
  let(:load_board) { "load Subject.lich_dir + '/lib/common/events.rb'" }

  %w[before after].each do |order|
    it "are not loaded by anything of Lich's after the takeover, with the board loaded #{order} it" do
      skip "Ruby 3.1 has no const_added" if order == "after" && RUBY_VERSION < "3.2"
      expect(on_lich(<<~RUBY)).to eq [[40, 3, 1], ["statuses"], []]
        #{load_board if order == "before"}
        require "creature_core"
        loaded = []
        TracePoint.new(:script_compiled) { loaded << _1.instruction_sequence.path }.enable
        #{load_board if order == "after"}
        #{fight}
        File.write(BASE_FILE, File.read(BASE_FILE).sub("def remove_status(given)") { "\#{_1}; @edited = 1" })
        reload # a listener that runs meanwhile may cost the registry its index
        [answers, not_native - [:registry], loaded.select { _1.start_with?(Subject::LIB) }]
      RUBY
    end
  end

  it "can be loaded again in mid-hunt, as by ;hmr creature" do
    expect(on_lich(<<~RUBY)).to eq [[40, 3, 1], [], %w[entered died]]
      #{load_board}
      require "creature_core/script"
      CreatureCore::Script.run("on")
      Lich::Gemstone::CreatureTemplate["ghoul"]
      events = CreatureCore.room(GS).subscribe(:entered, :died)
      2.times { reload_everything }
      #{fight}
      [answers, not_native, events.tap(&:close).map(&:type)]
    RUBY
  end
end
