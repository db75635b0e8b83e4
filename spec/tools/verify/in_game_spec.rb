# frozen_string_literal: true

RSpec.describe ";creature_core verify", :slow do
  let(:rat) { %(#{Wire.list(Wire.bold("a rat"))}#{Wire.status(777, :hostile)}Ann says, "a secret"\n#{Wire.prompt}) }

  # A running DragonRealms Lich, whose script is sent `stream` once it asks for the XML.
  def in_game(code, stream: rat, files: VerifiableLich.files)
    in_folder(files.merge("temp/.keep" => "", "stream" => stream)) do |lich|
      evaluate(<<~RUBY, env: { "TMPDIR" => "#{lich}/temp" })
        %w[common/xmlparser dragonrealms/creature].each { require "#{lich}/lib/\#{_1}" }
        Lich::Common::Script = Struct.new(:want_downstream, :want_downstream_xml, :max_size, :lines) do
          def self.current = @current ||= new(true, false, 400, File.binread("#{lich}/stream").lines(chomp: true))
          def downstream_buffer = self
          def clear = want_downstream_xml ? lines.shift(lines.size).last(max_size) : []
        end
        require "creature_core/script"
        require "creature_core/tools/verify/check"
        def set(scope, name, value) = scope.send(:remove_const, name).then { scope.const_set(name, value) }
        def run(command = "verify 0.001") = CreatureCore::Script.run(command)
        def left_behind = Dir.children(ENV["TMPDIR"]) - [".keep"]
        set(CreatureCore::Verify::Check, :CALLS, 100)
        $stdout = Class.new { def write(*texts) = STDOUT.write(*texts) }.new # like Lich's under --pipe
        #{code}
      RUBY
    end
  end

  it "prints one line, having switched nothing, kept a burst of lines whole, and left no file" do
    outcome = in_game(<<~RUBY, stream: rat + ("Rain falls.\n" * 500))
      run("on")
      switched = []
      trace = TracePoint.new(:call) { switched << _1.method_id if CreatureCore::PatchLock.equal?(_1.self) }
      [trace.enable { run }, switched, left_behind]
    RUBY
    expect(outcome).to match [[/no difference; 11 of 11 parts native(?!.*no proof)/], [], []]
  end

  it "reads what the game has sent, though its time is up before the first read" do
    expect(in_game("run('verify 1e-20')")).to match [/in the recording; no difference(?!.*no proof)/]
  end

  it "shows a difference with its creature lines, and none of the talk" do
    lines = in_game("run", files: VerifiableLich.with_fault("@id != 777"))
    expect(lines).to include(/then a difference/, /line 3 of the recording/, /crtrStatus exist="777"/, /core off/)
    expect(lines.grep(/Ann|secret/)).to eq []
  end

  it "stops recording at its size limit, and does not pass with no creature" do
    lines = in_game("set(CreatureCore::VerifyInGame, :MOST_BYTES, 1 << 20); run('verify 0.2')",
                    stream: ("#{"Rain falls. " * 100}\n" * 1000) + rat)
    expect(lines).to match [/no creature appeared.*no proof\. The recording stopped at its limit of 1 MB/]
  end

  it "leaves no process or file if its script is killed in mid-check" do
    expect(in_game(<<~RUBY)).to eq [[], []]
      set(CreatureCore::Verify::Check, :CALLS, 10**9)
      script = Thread.new { run }
      sleep 0.01 until left_behind.size == 3 || !script.alive?
      raise script.value.join unless script.alive?
      script.kill.join
      require "timeout"
      [left_behind, Timeout.timeout(30) { Process.waitall }]
    RUBY
  end

  it "refuses at once what it cannot do" do
    expect(in_game("[*%w[0 -1 61 soon].flat_map { run(\"verify \#{_1}\") }, ENV['CREATURE_CORE'] = 'off', *run]"))
      .to match [*[/\Ause verify, or verify MINUTES/] * 4, "off", /nothing to verify: CREATURE_CORE=off/]
  end
end
