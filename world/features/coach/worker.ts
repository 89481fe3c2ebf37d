import { doJob, type Job } from './jobs.ts';

onmessage = ({ data }: MessageEvent<Job>) => doJob(data, (news) => postMessage(news));
