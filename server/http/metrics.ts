import { collectDefaultMetrics, Counter, Gauge, register } from 'prom-client';

// Node's own figures belong to the process and cannot be stopped, so all of these are made once.
collectDefaultMetrics();

export const metrics = {
  halls: new Gauge({ name: 'minohall_halls', help: 'Halls open in this process' }),
  sockets: new Gauge({ name: 'minohall_sockets', help: 'Sockets open in this process' }),
  joins: new Counter({ name: 'minohall_joins_total', help: 'Places in halls handed out' }),
  refusals: new Counter({
    name: 'minohall_refusals_total',
    help: 'HTTP requests and sockets refused, by error',
    labelNames: ['error'],
  }),
  happenings: new Counter({
    name: 'minohall_hall_events_total',
    help: 'Games ended, scores saved and failed, messages refused and takeovers',
    labelNames: ['event'],
  }),
  registry: register,
};
