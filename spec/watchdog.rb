# frozen_string_literal: true

# Ends what its parent, a run of the specs, takes too long over. Each line of input has seconds and a name.
# It is a process of its own, since a thread gets no turn while the C loops.
require "io/wait"

SPECS = Process.ppid
WINDOWS = RUBY_PLATFORM.match?(/mingw|mswin/)

def descendants(pid, table = `ps -A -o pid= -o ppid=`.lines.map { |line| line.split.map(&:to_i) })
  children = table.filter_map { |child, parent| child if parent == pid && child != Process.pid }
  children.flat_map { |child| [child, *descendants(child, table)] }
end

def signal(name, pids)
  pids.each do |pid|
    Process.kill(name, pid)
  rescue Errno::ESRCH
    next
  end
end

# One that is paused can start no other, so the later lists have any that the first one just missed.
def paused_children = Array.new(3) { descendants(SPECS).tap { |pids| signal(:STOP, pids) } }.flatten.uniq

# The list comes first, so that it has none of the next example's processes.
def end_example
  children = paused_children
  signal(:ALRM, [SPECS])
  signal(:KILL, children)
end

def end_run
  WINDOWS ? system("taskkill /T /F /PID #{SPECS}") : signal(:KILL, [*paused_children, SPECS])
end

trap(:INT, "IGNORE")
while (line = $stdin.gets)
  seconds, name = line.scrub.split(" ", 2)
  next if $stdin.wait_readable(Float(seconds))

  warn "\nOver the time limit of #{seconds} s: #{name}"
  end_example unless WINDOWS # which has no signal for it
  next if !WINDOWS && $stdin.wait_readable(Float(seconds))

  warn "The run ends here, since that could not be stopped."
  break end_run
end
