# frozen_string_literal: true

RSpec.describe "events, where a script has overridden a reader", :slow do
  include OnLich

  # Returns what the listener hears of a fight on another thread, and the overrides that ran on that thread.
  def fight(overrides, switch)
    on_lich(<<~RUBY)
      require "creature_core"
      #{switch}
      kobold = GS.register("kobold", 1)
      events = CreatureCore.room(GS).subscribe
      RAN = Hash.new { |all, thread| all[thread] = [] }
      def override(owner, name, answer) = owner.define_method(name) { |*| (RAN[Thread.current] << name) && answer }
      #{overrides}
      listener = Thread.new { events.each { |event| break event if event.type == :died }.type }
      parser = Thread.new do
        wait_until_asleep(listener)
        kobold.add_status(:prone)
        kobold.add_damage(45)
        RAN[:early] = !sleeps_on?(listener)
        kobold.add_damage(55)
      end.join
      [listener.join(20)&.value, RAN[:early], RAN[parser]]
    RUBY
  end

  ["", "CreatureCore.disable"].each do |switch|
    context "with the gem #{switch.empty? ? "on" : "off"}" do
      { "template" => "override(kobold.class, :template, Struct.new(:max_hp).new(100))",
        "a template's max_hp" => "override(Lich::Gemstone::CreatureTemplate, :max_hp, 100)" }.each do |name, override|
        it "follows #{name} on the listener's thread alone" do
          expect(fight(override, switch)).to eq ["died", false, []]
        end
      end

      it "runs none of the others, and goes by Lich's rules" do
        overrides = <<~RUBY
          { dead?: false, statuses: [], crtr_flag?: true }.each { override(kobold.class, _1, _2) }
          override(kobold.class.singleton_class, :[], nil)
        RUBY
        expect(fight(overrides, switch)).to eq ["died", true, []]
      end

      it "tells of what is stored, and not of what the overrides say" do
        expect(on_lich(<<~RUBY)).to eq [["entered", nil], %w[status_added prone], %w[flag_changed hostile]]
          require "creature_core"
          #{switch}
          %i[statuses crtr_flag?].each { |name| HOST.define_method(name) { |*| raise } }
          HOST.define_singleton_method(:[]) { |_| raise }
          events = CreatureCore.room(DR).subscribe
          [{}, { "prone" => "1", "hostile" => "1" }].each { DR.sync(1, _1) }
          Enumerator.produce { events.next(timeout: 0) }.take_while(&:itself).map { [_1.type, _1.name] }
        RUBY
      end
    end
  end
end
