# frozen_string_literal: true

# Eight threads read, write and get killed: soak.rb MODE OPERATIONS
require_relative "support/subject"

Subject.load(ARGV.fetch(0))
GameObj = Struct.new(:targets).new([]) # Lich 5.23 asks it about a creature that has had no tag

class Soak
  FACADE = Lich::DragonRealms::Creature
  STANDING = { "hostile" => "1", "kneeling" => "1", "calmed" => "1" }.freeze
  FALLEN = { "dead" => "1", "prone" => "1", "stunned" => "1" }.freeze
  RESIDENTS = 64
  ROW = "A rat (1: cursed and off balance) is facing you at melee range."

  attr_reader :faults, :done, :kills

  def initialize
    @faults = []
    @done = @kills = 0
    FACADE.configure(max_size: 1_000_000)
    @residents = Array.new(RESIDENTS) { |id| FACADE.sync(id, STANDING) }
    @random = Random.new(1)
  end

  def run_until(operations)
    threads = Array.new(8) { start_worker }
    until @done >= operations
      Thread.pass
      threads.shift.kill.join
      threads << start_worker
      @kills += 1
    end
    threads.each(&:kill).each(&:join)
    check
  end

  private

  def start_worker
    random = Random.new(@random.rand(1 << 30))
    worker = Thread.new do
      loop { operate(random) }
    rescue StandardError => e
      @faults << e.full_message(highlight: false)
    end
    worker.tap { worker.priority = -3 } # short time slices, so that kills land anywhere
  end

  def operate(random)
    @done += 1
    creature = @residents[random.rand(RESIDENTS)]
    case random.rand(10)
    when 0..2 then FACADE.sync(creature.id.to_s, random.rand(2).zero? ? STANDING : FALLEN)
    when 3 then random.rand(2).zero? ? creature.add_status(:web, 600) : creature.remove_status(:web)
    when 4 then FACADE.feed_assess(Subject.parser.parse_assess_line(ROW, [creature.id]))
    when 5 then visit(random)
    when 6 then random.rand(20).zero? ? FACADE.clear_room : FACADE.cleanup_old
    else FACADE.targets(:not_prone).each(&:statuses)
    end
  end

  # A visitor is aged at once, so that sweeps have something to remove.
  def visit(random)
    visitor = FACADE.register("bat", RESIDENTS + random.rand(500))
    visitor.instance_variable_set(:@created_at, Time.at(0))
  end

  def check
    @residents.each do |creature|
      @faults << "#{creature.id} was lost" unless FACADE[creature.id].equal?(creature)
      @faults << "#{creature.id} is half synced: #{creature.inspect}" unless whole?(creature)
      timers = creature.instance_variable_get(:@status_timestamps).keys
      @faults << "#{creature.id} has no timer" if ((creature.statuses & %w[web calm]) - timers).any?
    end
  end

  def whole?(creature)
    state = (creature.statuses - %w[web calm]).sort + %i[hostile dead].select { |flag| creature.crtr_flag?(flag) }
    [["kneeling", :hostile], ["prone", "stunned", :dead]].include?(state)
  end
end

soak = Soak.new
total = Integer(ARGV.fetch(1))
live = (1..10).map do |tenth|
  soak.run_until(total * tenth / 10)
  Soak::FACADE.cleanup_old
  GC.start
  GC.stat(:heap_live_slots)
end
soak.faults << "live objects grew from #{live[1]} to #{live.last}" if live.last > live[1] + 5000
resident = File.read("/proc/self/status")[/VmRSS:\s*(.*)/, 1] if File.exist?("/proc/self/status")

puts soak.faults.first(5)
puts "#{soak.done} operations, #{soak.kills} kills, #{soak.faults.size} faults; " \
     "live objects #{live[1]} then #{live.last}; resident #{resident}"
exit soak.faults.empty?
