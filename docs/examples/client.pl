# Bots play a game through `plague rpc`, and Perl tells it. Run: perl client.pl [GAME]
use v5.20;
use warnings;
use IPC::Open2;
use JSON::PP;

binmode STDOUT, ':utf8';
open2(my $from, my $to, 'plague', 'rpc');
my $id = 0;

sub call {
    my ($method, %params) = @_;
    my %request = (jsonrpc => '2.0', id => ++$id, method => $method, params => \%params);
    say {$to} encode_json(\%request);
    my $response = decode_json(scalar <$from>);
    die "$response->{error}{message}\n" if $response->{error};
    return $response->{result};
}

my $table = call('new', game => $ARGV[0] // 'iberia', players => ['Ana', 'Rui'], seed => 7)->{table};
my %brief = (table => $table, state => JSON::PP::false);
my $view = call('view', %brief, seat => undef);
while (1) {
    say for map { @{ $_->{sentences} } } @{ $view->{steps} };
    last if $view->{result};
    my $seat = $view->{to_act}[0];
    my $command = call('bot', table => $table, seat => $seat)->{command};
    $view = call('play', %brief, seat => $seat, commands => [$command]);
}
say $view->{outcome};
say call('export', table => $table, format => 'code')->{data};
